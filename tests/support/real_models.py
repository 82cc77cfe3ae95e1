import os

import pytest


def opt_in(to_install):
    """The marks of a test that downloads a model."""
    reason = f"downloads models: install {to_install}, and set OXYGRAPH_TEST_REAL_MODELS=1"
    is_wanted = os.environ.get("OXYGRAPH_TEST_REAL_MODELS") == "1"
    return [pytest.mark.skipif(not is_wanted, reason=reason), pytest.mark.timeout(900)]
