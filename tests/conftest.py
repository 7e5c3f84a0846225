import pytest

from tests.support.books import Project


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)
