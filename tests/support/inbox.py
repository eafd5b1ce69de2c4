"""A shop whose questions end with staff, and ways to read the console's pages."""

from selectolax.lexbor import LexborHTMLParser

from baton.features.accounts import accounts
from support.workspaces import LAMPS, document

DELIVERY = "How long does delivery take?"
WEIGHT = "How much does the L1 weigh?"
PERSON = "A person, please"
DISAGREEING = LAMPS | {
    "knowledge/billing/terms.md": document("Standard delivery takes 9 working days.", kind="policy"),
    "knowledge/billing/couriers.md": document(
        "# Couriers\n\nWhen delivery takes too long, chase the depot on extension 12.", audience="internal"
    ),
}
RULES = {
    "rules": [
        {"pattern": "caught fire", "intent": "human", "priority": "urgent"},
        {"pattern": "person", "intent": "human"},
        {"pattern": "refund", "intent": "refund"},
    ]
}


def texts(response, selector):
    assert response.status_code == 200, response.text
    return [" ".join(node.text().split()) for node in LexborHTMLParser(response.text).css(selector)]


async def listed(http, **filters):
    """The numbers of the tickets in the inbox, from the top."""
    return [int(text.split()[0]) for text in texts(await http.get("/console/inbox", params=filters), ".subject a[id]")]


async def change_account(bot, admin, name, **form):
    """As a button on a freshly loaded Accounts page would."""
    stamp = accounts.stamp(await bot.app.database.read(accounts.find_account, name))
    return await admin.post("/console/accounts/change", data={"name": name, "stamp": stamp, **form})


async def act(http, ticket, action, files=None, **form):
    """As a button on a freshly loaded ticket page would."""
    page = LexborHTMLParser((await http.get(f"/console/tickets/{ticket}")).text)
    form = {field.attributes["name"]: field.attributes["value"] for field in page.css("#seen, #stamp")} | form
    return await http.post(f"/console/tickets/{ticket}/{action}", data=form, files=files, headers={"HX-Request": "1"})
