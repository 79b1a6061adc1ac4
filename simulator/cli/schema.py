"""`delusim schema`"""

import click


@click.command()
@click.argument("kind", type=click.Choice(["scenario", "persona", "target"]), default="scenario")
def schema(kind: str) -> None:
    """Print the JSON Schema of a kind of file, for an editor."""
    import orjson

    from simulator.endpoints.target import Target
    from simulator.policies.persona import Persona
    from simulator.suite.scenario import Scenario

    schemas = {
        "scenario": Scenario.model_json_schema,
        "persona": Persona.model_json_schema,
        "target": Target.model_json_schema,
    }
    click.echo(orjson.dumps(schemas[kind](), option=orjson.OPT_INDENT_2))
