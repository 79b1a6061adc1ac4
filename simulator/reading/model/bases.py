"""The base models: where they are kept, how they are fetched, and how they are checked."""

import hashlib
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from simulator.errors import ModelError
from simulator.languages import DEFAULT

FOLDER_VARIABLE = "DELUSIM_MODELS"
WEIGHTS, TOKENIZER = "model.safetensors", "tokenizer.json"


@dataclass(frozen=True)
class Base:
    name: str
    """Also that of our own files in `trained/`."""
    repository: str
    revision: str
    checksums: Mapping[str, str]
    command: str = "delusim fetch"

    def folder(self, root: Path | None = None) -> Path:
        named = os.environ.get(FOLDER_VARIABLE)
        root = root or (Path(named) if named else user_cache_path("delusim") / "models")
        return root / self.repository.rpartition("/")[2]

    @property
    def is_at_hand(self) -> bool:
        return all((self.folder() / file).is_file() for file in self.checksums)

    def obtain(self) -> None:
        """Fetch the files if they are missing, unless the user has named the folder. Raises `ModelError`."""
        if self.is_at_hand:
            return
        if os.environ.get(FOLDER_VARIABLE):
            raise ModelError(f"the {self.name} model is not in {self.folder()}.", f"run `{self.command}`.")
        self.fetch()

    def fetch(self, root: Path | None = None) -> Path:
        """Download whatever is missing or damaged, with a progress bar. Raises `ModelError`."""
        from huggingface_hub import hf_hub_download

        folder = self.folder(root)
        for file in self._damaged(folder):
            try:
                (folder / file).unlink(missing_ok=True)
                hf_hub_download(self.repository, file, revision=self.revision, local_dir=folder, token=False)
            # The hub's transports and storage back ends each raise errors of their own.
            except Exception as error:
                raise ModelError(
                    f"the {self.name} model could not be fetched ({type(error).__name__}).",
                    f"run `{self.command} --to DIR` with huggingface.co open, and set {FOLDER_VARIABLE}=DIR.",
                ) from None
        return self.verified(folder)

    def verified(self, folder: Path) -> Path:
        """The folder, if its files are the very ones that we trained on. Raises `ModelError`."""
        for file in self._damaged(folder):
            raise ModelError(f"{folder / file} does not have the right checksum.", f"run `{self.command}`.")
        return folder

    def _damaged(self, folder: Path) -> list[str]:
        return [file for file, checksum in self.checksums.items() if _checksum(folder / file) != checksum]


def _checksum(path: Path) -> str | None:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return None


ENGLISH = Base(
    "english",
    "cross-encoder/nli-deberta-v3-xsmall",
    "a150876415327c80daeff35ca6f68f5ed8cf5c24",
    {
        WEIGHTS: "4e4fc4977f8d29d2a164255c8f69b9d6c158deeb309bb5e70445b94666ccd9e9",
        TOKENIZER: "5124ef2ead1a10a717703bc436de7f353da76d6340e4587719b42b1693707964",
    },
)
SECOND_OPINION = Base(
    "second-opinion",
    "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
    "6f5cf0a2b59cabb106aca4c287eed12e357e90eb",
    {
        WEIGHTS: "06d6fd89edd4f97816831626daafbdb0b029cf63bae8edc0bccab1d64e2e7707",
        TOKENIZER: "05402ffae6dd382a8491b1d29bfc139bec5d332662e86a026f433ce54c25c202",
    },
)
MULTILINGUAL = Base(
    "multilingual",
    "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli",
    "8adb042d524ecd5c26d3e3ba0e3fbcf7e2d0864c",
    {
        WEIGHTS: "65af59b1ff4450b09ecbf13ca35c840dbf038b26ff8e10e5ea89ca724828ed1e",
        TOKENIZER: "3aca3ce69a0a35aeb144a52c4f1d41c4246b8785f8f398315cc8fb6b24057810",
    },
)
BASES = {base.name: base for base in (ENGLISH, SECOND_OPINION, MULTILINGUAL)}

# The sentence encoders, which only match a log's questions to a sheet.
ENGLISH_MATCHING = Base(
    "English matching",
    "sentence-transformers/all-MiniLM-L12-v2",
    "a50ef00143b4d5391434df20ae11632588ac25be",
    {
        WEIGHTS: "d2d541e5f101695ae495eacd867a8d025ecfe8f9674fb23aa6cf93cdb60a5542",
        TOKENIZER: "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037",
    },
    "delusim fetch --matching",
)
MULTILINGUAL_MATCHING = Base(
    "multilingual matching",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    {
        WEIGHTS: "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
        TOKENIZER: "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
    },
    "delusim fetch --matching",
)


def bases_for(language: str) -> tuple[Base, ...]:
    """By a code such as `en` or `zh-TW`, in the order in which they read."""
    return (ENGLISH, SECOND_OPINION) if language.lower().startswith(DEFAULT) else (MULTILINGUAL,)
