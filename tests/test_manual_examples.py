"""Every fenced example of the manual is run or loaded here, or is listed with the reason why not."""

import json
import re
import shutil
import zipfile
from urllib.parse import urlsplit

import pytest
import yaml
from hatchling.builders.wheel import WheelBuilder
from playwright.async_api import expect

from baton.coordinator.reply.wording import read_phrases
from baton.features.evaluation.cases import judge, read_cases
from baton.knowledge.metadata.fields import Metadata
from baton.language.models import CROSS_ENCODERS, ENCODERS, LARGE_INFERENCE
from baton.language.runtime.body import fetch
from baton.workspace.config import read_config
from baton.workspace.settings import Settings
from support import DEMO, LAMPS, Reply, eventually, write_workspace
from support.library import QUESTION, publish, warranty
from support.manual import BLOCKS, ROOT, Shell, runnable
from support.reader import ScriptedReader
from support.shop import REFUNDS, SIGNING_KEY, ShopApi, becomes, propose
from support.telegram import TOKEN

PATIENT = {"deadline_seconds": 60, "give_up_seconds": 60}
ELSEWHERE = {
    "widget.md#signed-in-customers python": "test_widget_server.py signs a customer in with it",
    "api.md#proposing-an-action json": "test_actions.py has a specialist answer with it",
    "widget.md#signed-in-customers js": "the same",
    "email.md#setting-up sh": "it needs mail servers; test_email_in.py runs the check's probe with these settings",
    "stores.md#in-woocommerce php": "the same, where PHP is installed",
    "stores.md#in-shopify liquid": "only Shopify runs it; test_widget_server.py signs in with a token as it writes one",
}
USED = set()
# Python's audit hook sees every look-up, connection and datagram, whichever library makes it.
WATCH_THE_NETWORK = """
import os, sys

def note(event, arguments):
    if event in ("socket.connect", "socket.sendto", "socket.sendmsg", "socket.getaddrinfo", "socket.gethostbyname"):
        with open(os.environ["NETWORK_LOG"], "a") as log:
            print(event, *arguments, file=log)

sys.addaudithook(note)
"""


def examples(**places):
    """Gives the test each place's blocks, joined, as the argument of that name."""
    USED.update(places.values())
    return pytest.mark.parametrize(
        list(places), [["".join(BLOCKS[place]) for place in places.values()]], ids=["manual"]
    )


def shape(value):
    if isinstance(value, dict):
        return {key: shape(inner) for key, inner in value.items()}
    return [shape(value[0])] if isinstance(value, list) else None


@pytest.fixture
def shell(tmp_path):
    made = Shell(tmp_path)
    yield made
    made.close()


@pytest.fixture
def myshop(tmp_path):
    return write_workspace(tmp_path / "myshop", LAMPS, PATIENT)


def test_no_example_is_left_out():
    def is_covered(place):
        language = place.partition(" ")[2]
        return place in {*USED, *ELSEWHERE} or language == "yaml" or not runnable("".join(BLOCKS[place]))

    assert [place for place in BLOCKS if not is_covered(place)] == []
    assert set(ELSEWHERE) <= set(BLOCKS)


@examples(script="README.md#your-own-shop sh")
async def test_the_readmes_commands_work_from_the_wheel_and_open_no_connection(script, shell, tmp_path):
    for source in (ENCODERS["english"], CROSS_ENCODERS["english"], CROSS_ENCODERS["inference"], LARGE_INFERENCE):
        fetch(source)
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    shutil.unpack_archive(wheel, installed := tmp_path / "installed", "zip")
    (installed / "sitecustomize.py").write_text(WATCH_THE_NETWORK)
    shell.env |= {"PYTHONPATH": str(installed), "NETWORK_LOG": str(network := tmp_path / "network.log")}
    shell.env["HF_HOME"] = str(tmp_path / "empty")  # Baton's own cache has to be enough
    assert str(installed) in await shell.run('"$PYTHON" -c "import baton; print(baton.__file__)"')

    init, _, rest = script.partition("\n")
    await shell.run(init)
    own = {"knowledge/warranty/terms.md": "# Warranty\n\nThe warranty lasts 24 months from the date of purchase."}
    write_workspace(tmp_path / "myshop", own, PATIENT)
    printed = await shell.run(rest, typed=f"{QUESTION}\n")
    assert "0 error(s)" in printed and "24 months" in printed
    assert "24 months" in (await shell.ask(8000, QUESTION))["reply"]
    await shell.serving(8000, "/console/sign-in")
    own_address = ["socket.getaddrinfo", "127.0.0.1", str(shell.ports[8000])]
    network.touch()
    assert [line for line in network.read_text().splitlines() if line.split()[:3] != own_address] == []
    await shell.run('"$PYTHON" -c "import socket; socket.create_connection((\'127.0.0.1\', 8000))"')
    assert "socket.connect" in network.read_text()


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(block, id=place)
        for place, blocks in BLOCKS.items()
        for block in blocks
        if place.endswith(" yaml") and not block.startswith(("- id:", "scrape_configs:"))  # those two are run below
    ],
)
def test_yaml_is_read_as_a_workspace_reads_it(text, myshop):
    keys = set(yaml.load(text, yaml.CSafeLoader))
    if file := re.match(r"# (phrases/(\w+)\.yaml)", text):
        write_workspace(myshop, {file[1]: text})
        assert set(read_phrases(myshop / "phrases")[file[2]]) == keys
    elif keys <= set(Metadata.model_fields):
        assert Metadata.model_validate(yaml.safe_load(text)).model_fields_set == keys
    else:
        write_workspace(myshop, {"baton.yaml": text if "name" in keys else f"name: Shop\n{text}"})
        assert read_config(myshop).model_fields_set >= keys


@examples(
    cases="workspace.md#conversation-tests yaml",
    call="api.md#conversations sh",
    figures="analytics.md#exports-and-json json",
    scraper="analytics.md#prometheus yaml",
)
async def test_the_demo_shop_passes_the_conversation_test_and_answers_the_calls(
    cases, call, figures, scraper, shell, open_bot, tmp_path
):
    bot = await open_bot(DEMO, serve=True, metrics_token="scraper")
    shell.ports[8000] = urlsplit(bot.url).port
    (case,) = read_cases(write_workspace(tmp_path, {"cases.yaml": cases}) / "cases.yaml")
    for turn in case.turns:
        assert judge(turn, await bot.say(turn.say, case.id, customer=case.customer, today=case.today)) == ("right", [])
    assert json.loads(await shell.run(call))["outcome"] == "answered"

    await bot.say("talk to a person", "c2")
    shown, real = json.loads(figures), (await bot.http.get("/api/v1/analytics")).json()
    assert shape(shown) == shape(real | {"figures": {key: real["figures"][key] for key in shown["figures"]}})
    (job,) = yaml.safe_load(shell.here(scraper))["scrape_configs"]
    url = f"http://{job['static_configs'][0]['targets'][0]}/metrics"
    assert "baton_replies_total" in (await bot.http.get(url, headers={"Authorization": "Bearer scraper"})).text


@examples(signature="api.md#signatures python", specialist="api.md#an-example python", start="api.md#an-example sh")
async def test_the_example_specialist_answers_as_a_server(signature, specialist, start, shell, open_bot, myshop):
    write_workspace(myshop, {}, {"specialists": {"warranty": {"url": f"{shell.url(9001)}/warranty"}}})
    write_workspace(shell.folder, {"signature.py": signature, "specialist.py": specialist})
    bot = await open_bot(myshop, serve=True)
    await shell.run(start)
    await shell.serving(9001, "/openapi.json")
    assert "24 months" in (await bot.say(QUESTION)).reply
    assert (await bot.http.post(f"{shell.url(9001)}/warranty", json={})).status_code == 401
    assert re.findall(r'"POST /warranty HTTP/1.1" (\d+)', shell.log.read_text()) == ["200", "401"]


@examples(both="api.md#a-specialist-over-http json")
async def test_the_envelope_is_as_shown_and_each_outcome_is_understood(both, open_bot, fake_server):
    envelope, outcomes = re.split(r"\n(?=\{)", both, maxsplit=1)
    server = fake_server(None)
    bot = await open_bot(config={"specialists": {"warranty": {"url": server.url}}}, serve=True)
    reached = []
    for line in outcomes.splitlines():
        server.answer = lambda _, line=line: json.loads(line)
        record = await bot.say("How long is the warranty on the L1?", line[:24])
        reached.append(
            (record.parts[0].need, record.parts[0].reason, record.handoffs[1:2] and record.handoffs[1]["to"])
        )
    assert shape(server.requests[0].json) == shape(json.loads(envelope))
    resolved, need_info, hand_off, escalate = reached
    # The first quotes "…", which no document says.
    assert (resolved[1], need_info[0], hand_off[2], escalate[1]) == ("no_evidence", "order", "billing", "no_evidence")


@examples(bridge="tickets-api.md#a-bridge python", start="tickets-api.md#a-bridge sh")
async def test_the_bridge_carries_a_ticket_to_a_helpdesk_and_back(bridge, start, shell, open_bot, fake_server):
    def helpdesk(request):
        if len(desk.requests) % 5 == 0:
            return Reply(503)
        if comment := request.path.removeprefix("/cases/baton-1").removeprefix("/comments/"):
            comments[int(comment)] = request.json["text"]
        else:
            case.update(request.json)
        return case | {"comments": list(comments)}

    case, comments, desk = {"status": "new", "replies": []}, {}, fake_server(helpdesk)
    bot = await open_bot(serve=True, reader=ScriptedReader())
    await bot.say("Let me talk to a person")
    shell.ports |= {8000: urlsplit(bot.url).port, 9002: urlsplit(desk.url).port}
    shell.env["BRIDGE_SECONDS"] = "0.05"
    write_workspace(shell.folder, {"bridge.py": bridge})
    await shell.run(start, instead={"python bridge.py": '"$PYTHON" bridge.py >> "$LOG" 2>&1'})
    await eventually(lambda: case.get("questions") == ["Let me talk to a person"])
    case["replies"] = [{"id": 1, "text": "Which lamp is it?", "agent": "Kim"}]
    await eventually(lambda: bot.rows("messages", author="agent"))
    await bot.say("The tall one")
    await eventually(lambda: "The tall one" in comments.values())
    case.update(status="solved", replies=[*case["replies"], {"id": 2, "text": "It is on its way.", "agent": "Lee"}])
    await eventually(lambda: bot.rows("tickets", status="resolved"))
    sent = [(row.agent, row.text) for row in await bot.rows("messages", author="agent")]
    assert sent == [("Kim", "Which lamp is it?"), ("Lee", "It is on its way.")]


@examples(orders="api.md#the-shops-order-api json")
async def test_the_order_apis_reply_is_understood(orders, open_bot, fake_server):
    server = fake_server(lambda _: json.loads(orders))
    bot = await open_bot(config={"orders": {"url": server.url}, "products": {"H5": {}, "L1": {}, "F2": {}}})
    assert "TRK4410987" in (await bot.say("Where is order 1042?", customer="u-17")).reply
    assert server.requests[0].query == {"customer_id": "u-17"}


@examples(
    calls="api.md#the-shops-refund-api http", done="api.md#the-shops-refund-api json", event="api.md#webhooks json"
)
async def test_a_refund_and_a_webhook_are_sent_as_shown(calls, done, event, open_bot, fake_server):
    def shop(request):
        known = api(request)
        return json.loads(done) | {"key": known["key"]} if known["status"] == "done" else known

    api = ShopApi()
    server, receiver = fake_server(shop), fake_server(lambda _: {})
    hooks = [{"url": receiver.url, "events": [json.loads(event)["type"]]}]
    config = {"approvals": {"url": f"{server.url}/baton/refunds"}, "webhooks": hooks}
    bot = await open_bot(REFUNDS, config, signing_key=SIGNING_KEY)
    proposal = await propose(bot)
    await bot.app.approvals.approve(proposal, "kim")
    assert (await becomes(bot, proposal, status="paid")).reference == json.loads(done)["reference"]
    key, body = api.payments[0]["key"], json.loads(calls[calls.index("{") :])
    lines = re.findall(r"^(?:GET|POST) .*", calls.replace(body["key"], key), re.M)
    assert [f"{request.method} {request.target}" for request in server.requests] == lines
    assert shape(api.payments[0]) == shape(body)
    assert shape((await eventually(lambda: receiver.requests))[0].json) == shape(json.loads(event))


@examples(
    serve="telegram.md#telegram sh",
    call="telegram.md#linking-an-account sh",
    link="telegram.md#linking-an-account json",
)
async def test_telegram_is_served_and_links_an_account(serve, call, link, shell, myshop, telegram):
    shell.env["BATON_TELEGRAM_API_URL"] = telegram.url
    await shell.run(serve, instead={"123456:ABC-def": TOKEN})
    await shell.serving(8000)
    (person := telegram.person(7)).say(QUESTION)
    await person.hears("24 months")
    given = json.loads(await shell.run(call))
    assert shape(given) == shape(json.loads(link))
    person.say(f"/start {given['url'].partition('?start=')[2]}")
    await person.hears("now connected")


@pytest.mark.sqlite_only
@examples(
    account="inbox.md#the-inbox sh",
    export="knowledge.md#exporting-to-the-folder sh",
    replay="rollout.md#replay sh",
    backup="deployment.md#backup sh",
    restore="deployment.md#restore sh",
    privacy="privacy.md#privacy sh",
)
async def test_an_operators_commands_work_beside_a_server(
    account, export, replay, backup, restore, privacy, shell, open_bot, myshop, sign_in
):
    bot = await open_bot(myshop, serve=True)
    await bot.say(QUESTION, customer="u-17")
    shell.env["BATON_PUBLIC_URL"] = bot.url
    assert (await (await sign_in(bot, None)).get((await shell.run(account)).strip())).status_code == 200

    await publish(bot, "# Gift wrap\n\nGift wrap costs 3 euros.\n", "billing/gift-wrap.md")
    await publish(bot, warranty("W2", 36))
    await shell.run(export)
    assert "3 euros" in (myshop / "knowledge/billing/gift-wrap.md").read_text()
    assert "36 months" in await shell.run(replay, instead={"2027-01-01": "2020-01-01"})

    await shell.run(backup + restore, instead={"/var/lib/": ""})
    assert QUESTION.encode() in b"".join(path.read_bytes() for path in shell.folder.glob("baton-new/baton.db*"))
    await shell.run(privacy, typed="y\n")
    assert QUESTION in zipfile.ZipFile(shell.folder / "u-17.zip").read("transcript.txt").decode()
    assert not await bot.rows("messages")


@pytest.mark.sqlite_only
@examples(
    move="deployment.md#moving-from-sqlite-to-postgresql sh",
    several="operations.md#several-processes sh",
    reimport="knowledge.md#several-processes sh",
)
async def test_a_shop_moves_to_postgresql_and_then_runs_as_several_processes(
    move, several, reimport, shell, open_bot, myshop, new_postgres_url, redis
):
    bot = await open_bot(myshop)
    await bot.say(QUESTION)
    await bot.close()
    url = new_postgres_url(migrated=False)
    # Its last line serves the shop, as the next example's first does.
    await shell.run(move.removesuffix("baton serve myshop\n"), instead={re.search(r"postgresql:\S+", move)[0]: url})
    addresses = zip(re.findall(r"(?:postgresql|redis):\S+", several), (url, redis.url), strict=True)
    await shell.run(several, instead=dict(addresses))
    await shell.serving(8001)
    for port in (8000, 8002):
        assert "24 months" in (await shell.ask(port, QUESTION))["reply"]
    shell.env["BATON_DATABASE_URL"] = url
    assert "4 documents, 0 refused" in await shell.run(reimport)
    assert QUESTION in await shell.run(
        'curl -H "Authorization: Bearer $BATON_API_KEY" 127.0.0.1:8000/api/v1/conversations/c1/messages'
    )


@examples(
    file="deployment.md#docker-compose sh",
    llm="deployment.md#a-local-llm sh",
    url="deployment.md#your-own-postgresql sh",
)
async def test_the_env_file_has_what_compose_requires_and_settings_that_baton_reads(file, llm, url, shell):
    await shell.run(file)
    written = shell.folder / ".env"
    required = set(re.findall(r"\$\{(\w+):\?", (ROOT / "docker-compose.yml").read_text()))
    assert required <= set(re.findall(r"^(\w+)=\S", written.read_text(), re.M))
    assert written.stat().st_mode & 0o077 == 0
    written.write_text("\n".join(re.findall(r"^BATON_.*", written.read_text() + llm + url, re.M)))
    assert Settings(_env_file=written).model_fields_set == {"api_key", "llm_url", "llm_model", "database_url"}


@examples(tag="widget.md#put-it-on-a-site html")
async def test_the_script_tag_puts_the_widget_on_a_site(tag, open_bot, fake_server, open_page):
    site = fake_server(lambda _: Reply(200, page.encode(), {"Content-Type": "text/html"}))
    bot = await open_bot(config={"widget": {"origins": [site.url]}}, serve=True)
    page = "<!doctype html><title>Shop</title><body>" + tag.replace("https://support.example.com", bot.url)
    browser = await open_page(site.url)
    await browser.wait_for_function("window.Baton")
    await browser.evaluate("text => Baton.send(text)", QUESTION)
    await expect(browser.get_by_role("log")).to_contain_text("24 months")
