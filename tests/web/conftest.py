import pytest

from tests.web.browser import BROWSER, NO_BROWSER
from tests.web.room import Room


@pytest.fixture
def room(caplog):
    room = Room()
    yield room
    room.stop()
    assert [each.message for each in caplog.get_records("call") if each.levelname == "ERROR"] == []


@pytest.fixture
def browser():
    if not BROWSER:
        pytest.skip(NO_BROWSER)
    from tests.web.phone import chromium

    with chromium() as browser:
        yield browser
