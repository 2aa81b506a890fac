from solver.formats.files import LARGEST_FILE
from solver.jobs import Attachment, Runner
from tests.formats.samples import LINE, WORKBOOK, table
from tests.jobs.client import finish


def read_attached(data, size=None, load=None):
    async def content():
        if data is None:
            raise OSError
        return data

    attachment = Attachment(size or len(data), content)
    return finish(Runner(load).call, attachment, job="read", args={"name": "a.xlsx"}, base="site/")


def test_text():
    call = Runner().call
    assert finish(call, job="read", args={"text": table("\t")})["result"] == {"puzzle": LINE}
    assert "有 2 格" in finish(call, job="read", args={"text": "12"})["error"]["zh"]


def test_only_a_workbook_loads_the_library():
    loaded = []

    async def load(base, name):
        loaded.append(base + name)

    assert read_attached(LINE.encode(), load=load)["result"] == {"puzzle": LINE}
    assert loaded == []
    assert read_attached(WORKBOOK.read_bytes(), load=load)["result"] == {"puzzle": LINE}
    assert loaded == ["site/openpyxl"]


def test_a_large_file_is_refused_unread():
    assert "limit of 20 MB" in read_attached(None, LARGEST_FILE + 1)["error"]["en"]


def test_a_file_that_has_gone():
    assert "couldn't be opened" in read_attached(None, 1)["error"]["en"]
