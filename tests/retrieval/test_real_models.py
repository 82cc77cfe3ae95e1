"""Real embedding models choose 5 of 200 tools."""

import pytest

from benchmarks.recall import recall
from tests.real_models import opt_in

pytestmark = opt_in("langchain-huggingface and sentence-transformers")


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
