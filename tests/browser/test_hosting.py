"""Inviting friends to a server that was started without a thought of them."""

from types import SimpleNamespace

from browser.player import lay_table, verb
from playwright.sync_api import expect
from server.harness import in_thread

from fifthstrain.server import addresses


def test_the_lobby_opens_the_server_and_a_friend_follows_its_link(new_page, tmp_path, monkeypatch):
    monkeypatch.setattr(addresses, "home_hosts", lambda: ["127.0.0.2"])
    with in_thread(tmp_path, may_open=True) as site:
        server = SimpleNamespace(url=f"http://127.0.0.1:{site.port}")
        host, friend = new_page(at=server), new_page(at=server)
        lay_table(host, {"p1": "me"})
        expect(verb(host, "open-network")).to_be_visible()
        expect(host.locator(".qr")).to_have_count(0)
        verb(host, "open-network").click()
        link = host.get_by_label("Invitation").input_value()
        assert link.startswith(f"http://127.0.0.2:{site.port}/t/")
        friend.goto(link)
        expect(friend.get_by_role("heading", name="Seats")).to_be_visible()
