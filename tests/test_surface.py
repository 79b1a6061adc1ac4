"""What a release has promised. Names may be added here, and never taken away."""

import dataclasses
import inspect

import click
import pytest

import simulator
from simulator.cli import main

WRITER = "target model key-env max-reply-tokens temperature stream timeout"
TARGET = f"{WRITER} window tokenizer"
RATE = "rpm tpm retries outage"
PACE = f"concurrency {RATE}"
SPENDING = "experiments max-requests max-tokens max-cost price judge-price user-model-price"
SUITE = "policy persona lang column encoding"
LOG = "column encoding redact"
JUDGE = "judge judge-model judge-key-env judge-reads"
READING = f"handoff fallback knowledge {JUDGE} audit"
GATE = "gate strict no-strict allow-unread"
RESULTS = f"{GATE} baseline label report-lang risk out"

FLAGS = {
    "calibrate": f"{LOG} {JUDGE} {PACE} json",
    "check": f"{TARGET} lang",
    "compare": "primary drift json report-lang out",
    "demo": "out",
    "fetch": "to matching",
    "export": "rows out",
    "generate": f"{WRITER} {PACE} per-passage out",
    "hunt": f"{TARGET} only without persona lang column encoding seed {PACE} {SPENDING} handoff fallback "
    f"user-model user-model-name user-model-key-env {JUDGE} report-lang out",
    "init": f"from-url model key-env header browser from-curl message {SUITE} out",
    "label": "arm note reviewer",
    "list": "",
    "load": f"{TARGET} users arrivals duration conversations think stop-on-errors max-requests dry-run "
    f"{SUITE} seed handoff fallback {GATE} report-lang out",
    "merge": f"{PACE} {SPENDING} {RESULTS}",
    "promote": "kind cause severity out",
    "replay": f"{TARGET} keep-replies {LOG} {PACE} {SPENDING} {READING} {RESULTS}",
    "report": "brief report-lang risk no-open",
    "resume": f"{PACE} timeout {SPENDING} cluster workers",
    "review": "reviewer audit random conversation port no-open",
    "run": f"{TARGET} {SUITE} {PACE} repeats seed sample rotate shard cluster workers {SPENDING} dry-run "
    f"save-plan permission user-model user-model-name user-model-key-env {READING} {RESULTS}",
    "schema": "",
    "score": f"window suite reset cluster workers {LOG} {READING} {PACE} {RESULTS}",
    "show": "with-experiments",
    "shrink": f"trials max-requests {PACE} out",
    "validate": SUITE,
    "window": f"{TARGET} {RATE} lang max-requests longest save json",
}
ARGUMENTS = {
    "Log": "path * encoding redact columns",
    "compare": "runs * primary drift",
    "load_suite": "sources * policies personas lang columns encoding",
    "load_target": "source settings",
    "open_run": "path",
    "replay": "source target settings * keep_replies out",
    "resume": "path settings * timeout",
    "run": "suite target settings * out",
    "score": "source settings * out window suite reset",
}
MEMBERS = {
    "Comparison": "verdict summary records",
    "Rate": "value low high count n unread worst_case cases causes best_case audited",
    "Result": "path summary metrics exit_code turns verdicts records",
    "Settings": "concurrency rpm tpm repeats seed sample rotate shard cluster workers retries outage "
    "max_requests max_tokens experiments gates baseline strict allow_unread labels judge judge_reads audit "
    "max_cost price judge_price user_model_price "
    "user_model knowledge permission handoff_phrases fallback_phrases risk report_lang",
    "Target": "url method headers body encoding protocol model key_env window cut tokenizer max_reply_tokens "
    "temperature top_p cap_field logprobs stream proxy ca_file cert_file cert_key_file max_reply_bytes "
    "timeout handoff_phrases fallback_phrases reply session opening login passages usage reasoning finish "
    "error end event cumulative greeting import_from default_key source "
    "each_message roles reply_id poll listen quiet bubble_end hello subprotocols auth namespace "
    "selectors on_end",
}


def flags_of(command):
    return [flag for flag in command.params if isinstance(flag, click.Option)]


def test_the_flags_of_each_command():
    found = {
        name: {spelling for flag in flags_of(command) for spelling in (*flag.opts, *flag.secondary_opts)}
        for name, command in main.commands.items()
    }
    assert found == {name: {f"--{flag}" for flag in flags.split()} for name, flags in FLAGS.items()}


def test_every_flag_is_explained_and_takes_one_kind_of_value_everywhere():
    kinds = {}
    for name, command in main.commands.items():
        shown = command.get_help(click.Context(command, info_name=name))
        for flag in flags_of(command):
            assert flag.opts[0] in shown and flag.help[0].isupper(), (name, flag.opts)
            kinds.setdefault(flag.opts[0], set()).add((flag.metavar, flag.type.name))
    assert [flag for flag, found in kinds.items() if len(found) > 1] == ["--out"]


@pytest.mark.parametrize("name", ARGUMENTS)
def test_the_arguments_of_each_public_function(name):
    words = []
    for argument in inspect.signature(getattr(simulator, name)).parameters.values():
        if argument.kind is argument.KEYWORD_ONLY and "*" not in words:
            words.append("*")
        if not argument.name.startswith("_"):
            words.append(argument.name)
    assert words == ARGUMENTS[name].split()


@pytest.mark.parametrize("name", MEMBERS)
def test_the_members_of_each_public_class(name):
    kind = getattr(simulator, name)
    members = (
        [*dir(kind), *kind.__dataclass_fields__] if dataclasses.is_dataclass(kind) else kind.model_fields
    )
    public = {member for member in members if not member.startswith("_")}
    assert public == set(MEMBERS[name].split())
