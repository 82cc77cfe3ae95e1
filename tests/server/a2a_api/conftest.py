from tests.support.far_fixture import far  # noqa: F401
