"""The notebooks' model: a real one if the DEFAULT_LLM_* variables are set, or else a script."""

import os
import re

from oxygraph import oxy
from oxygraph.errors import ConfigError
from oxygraph.testing import Reply, ScriptedLLM

VARIABLES = ("DEFAULT_LLM_API_KEY", "DEFAULT_LLM_BASE_URL", "DEFAULT_LLM_MODEL_NAME")


def default_llm(script):
    """`script` is a function of the messages, or maps cues to replies.

    The latest message with a cue decides, by its first one.
    """
    api_key, base_url, model_name = values = [os.getenv(name, "").strip() for name in VARIABLES]
    if all(values):
        return oxy.HttpLLM(
            name="default_llm", api_key=api_key, base_url=base_url, model_name=model_name
        )
    if any(values):
        raise ConfigError(f"Set all of {', '.join(VARIABLES)} for a real model, or none of them.")

    def reply(messages):
        # Going by cues and not by turns, a cell gives the same result each time that it is run.
        for message in reversed(messages):
            for cue, text in script.items():
                if cue in message["content"]:
                    return Reply(text, delay=0.03)
        return "That is not in my script. Set the DEFAULT_LLM_* variables for a real model."

    return ScriptedLLM(replies=script if callable(script) else reply)


def like_the_nearest_example(otherwise):
    """A script that answers as the prompt's example with the most long words in common does."""

    def long_words(text):
        return set(re.findall(r"\w{6,}", text.lower()))

    def reply(messages):
        asked = long_words(messages[-1]["content"])
        examples = re.findall(r"Input: (.*)\nAnswer: (.*)", messages[0]["content"])
        matches = [(len(asked & long_words(query)), answer) for query, answer in examples]
        in_common, answer = max(matches, default=(0, ""))
        return answer if in_common else otherwise

    return reply
