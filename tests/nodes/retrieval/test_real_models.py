"""Real embedding models choose 5 of 200 tools."""

import pytest

from benchmarks.recall import recall
from oxygraph.embeddings import LocalEmbeddings
from oxygraph.errors import ConfigError
from tests.support.real_models import opt_in

pytestmark = opt_in("the embeddings extra, langchain-huggingface and sentence-transformers")


@pytest.mark.parametrize(
    ("language", "model"),
    [("English", "all-MiniLM-L6-v2"), ("Chinese", "paraphrase-multilingual-MiniLM-L12-v2")],
)
async def test_a_real_model_finds_what_keywords_miss(language, model):
    from langchain_huggingface import HuggingFaceEmbeddings

    embeddings = HuggingFaceEmbeddings(model_name=f"sentence-transformers/{model}")
    by_meaning, by_words = await recall(embeddings, language), await recall(None, language)
    for situation, share in by_meaning.items():
        assert share > max(by_words[situation], 0.5), situation


async def test_local_embeddings_find_most_tools_from_a_paraphrase():
    assert min((await recall(LocalEmbeddings(), "English")).values()) > 0.65


def test_an_empty_and_a_very_long_text_have_vectors():
    for vector in LocalEmbeddings().embed_documents(["", "word " * 100_000]):
        assert sum(value**2 for value in vector) == pytest.approx(1)


def test_a_model_that_is_not_there_is_named(tmp_path):
    with pytest.raises(ConfigError, match=r"has no file tokenizer\.json"):
        LocalEmbeddings(tmp_path)
    with pytest.raises(ConfigError, match="is no folder"):
        LocalEmbeddings(tmp_path / "missing")
