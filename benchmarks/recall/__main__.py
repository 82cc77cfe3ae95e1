"""`python -m benchmarks.recall [MODEL ...]` measures BM25 and those Hugging Face models.

The name "local" stands for `LocalEmbeddings()`.
"""

import asyncio
import sys

from benchmarks.recall import FOLLOW_UPS, TOP_K, recall
from benchmarks.report import table
from oxygraph import Config
from oxygraph.embeddings import LocalEmbeddings

Config.set_log_level("WARNING")
searches = {"BM25": None}
for model in sys.argv[1:]:
    if model == "local":
        searches["LocalEmbeddings"] = LocalEmbeddings()
        continue
    from langchain_huggingface import HuggingFaceEmbeddings

    searches[model] = HuggingFaceEmbeddings(model_name=model)

results = []
for language in FOLLOW_UPS:
    for name, embeddings in searches.items():
        shares = asyncio.run(recall(embeddings, language))
        results.append([language, name, *(f"{share:.0%}" for share in shares.values())])
table(f"Recall at {TOP_K}", [["queries", "search", *shares], *results])
