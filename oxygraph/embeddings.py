"""`LocalEmbeddings`: search by meaning on this machine's CPU, with no service and no PyTorch."""

from pathlib import Path

from langchain_core.embeddings import Embeddings

from oxygraph.errors import ConfigError, describe, needs_extra

_MAX_TOKENS = 256


class LocalEmbeddings(Embeddings):
    """A sentence-transformers model in ONNX form, for `MAS(embeddings=...)`.

    `model` is a folder, or a name on the Hugging Face Hub, from where it is downloaded once. It has
    `tokenizer.json` and the file `weights`, and takes the mean of its tokens as a text's meaning.
    """

    def __init__(
        self, model: str | Path = "Xenova/all-MiniLM-L6-v2", weights: str = "onnx/model.onnx"
    ) -> None:
        with needs_extra("embeddings", "LocalEmbeddings"):
            from onnxruntime import InferenceSession
            from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(_find(model, "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)
        self._session = InferenceSession(_find(model, weights), providers=["CPUExecutionProvider"])

    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        """A vector for each text."""
        return [self.embed_query(text) for text in texts]

    def embed_query(self, text: str) -> list[float]:
        """The text's vector, of length 1. Only its first 256 tokens count."""
        tokens = self._tokenizer.encode(text)
        known = {
            "input_ids": tokens.ids,
            "attention_mask": tokens.attention_mask,
            "token_type_ids": tokens.type_ids,
        }
        inputs = {each.name: [known[each.name]] for each in self._session.get_inputs()}
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        vector: list[float] = (mean / (mean @ mean) ** 0.5).tolist()
        return vector


def _find(model: str | Path, file: str) -> str:
    if Path(model).is_dir():
        if not (path := Path(model, file)).is_file():
            raise ConfigError(f"The embedding model in {model} has no file {file}.")
        return str(path)
    from huggingface_hub import hf_hub_download

    try:
        return str(hf_hub_download(str(model), file))
    except (OSError, ValueError) as error:
        raise ConfigError(
            f"The embedding model {str(model)!r} is no folder, and its {file} could not be "
            f"downloaded. Check the name, or give a folder that has the model. {describe(error)}"
        ) from None
