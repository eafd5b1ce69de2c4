"""An LLM's choice overrules the small models, so it is used only once it has shown that it chooses better."""

import asyncio
from collections.abc import Collection
from itertools import count

import structlog

from baton.knowledge.choosing import CHOOSE
from baton.language.llm import Call, Llm, LlmFailedError
from baton.workers.background import pause_after

NOT_YET = "the LLM has not been tested yet"
CALL_SECONDS = 30.0
RETRY_SECONDS, _LONGEST_PAUSE = 5.0, 600.0

# About as many as a real call offers.
PASSAGES = (
    "Kettle > Capacity: The kettle holds 1.7 litres, and must be filled to at least 0.5 litres.",
    "Kettle > Descaling: Descale the kettle every 4 weeks with citric acid, and rinse it twice afterwards.",
    "Kettle > Base: The base weighs 310 g, and stores the spare cord underneath.",
    "Kettle > Safety: It switches off by itself when it boils dry. Let it cool for 10 minutes before refilling.",
    "Kettle > Weight: Without its base, the empty kettle weighs 940 g.",
    "Toaster > Slots: The toaster takes two slices of up to 32 mm each.",
    "Toaster > Cleaning: Unplug the toaster, and empty the crumb tray once a week.",
    "Toaster > Cord: The toaster's cord is 90 cm long, and cannot be detached.",
    "Blender > Jug: The glass jug holds 1.5 litres. Never fill it with boiling liquid.",
    "Blender > Use: Run the blender for at most 2 minutes at a time, then let it rest.",
    "Blender > Cleaning: Wash the jug and the blades by hand only. The heat of a machine cracks their seal.",
    "Delivery > Times: Standard delivery takes 3 to 5 working days, and express delivery takes one.",
    "Delivery > Cost: Standard delivery is free for orders above 50 euros, and otherwise costs 4.90 euros.",
    "Delivery > Tracking: We email a tracking link as soon as the parcel leaves our warehouse.",
    "Returns > Period: Unused items may be sent back within 30 days of delivery.",
    "Returns > Label: Print the prepaid label from your account page, and hand the parcel in at a post office.",
    "Payment > Discount codes: Only one discount code can be used for each order.",
    "Payment > Invoices: Your invoice is attached to the email that confirms dispatch.",
    "Payment > Gift cards: A gift card can be spent in several orders, and cannot be paid out.",
    "Warranty > Period: All appliances are covered for 24 months from the day of purchase.",
    "Warranty > Exclusions: Damage from limescale, falls or commercial use is not covered.",
    "Warranty > Repairs: A repair usually takes 10 working days from when the appliance reaches us.",
    "Returns > Refunds: We pay you back within 7 days of receiving the returned parcel.",
    "Account > Newsletter: You can unsubscribe with the link at the foot of any newsletter.",
)
# Language, question, and the passage that answers it. Each has a near miss, which is what weak models fall for.
QUESTIONS = (
    ("en", "How heavy is the kettle by itself?", "5"),
    ("en", "Do students get a discount?", "none"),
    ("en", "I sent it back, when do I see my money?", "23"),
    ("en", "How long is the blender's cord?", "none"),
    ("en", "Can the blender jug go in the dishwasher?", "11"),
    ("en", "How much does express delivery cost?", "none"),
    ("zh", "水壶多久除一次水垢？", "2"),
    ("zh", "烤面包机有多重？", "none"),
)


async def examine(llm: Llm, languages: Collection[str]) -> bool:
    """Lifts the model's bar, or says why it stays. False if there is no verdict, since a call failed."""
    passages = {str(n): text for n, text in enumerate(PASSAGES, 1)}
    for language, question, right in QUESTIONS:
        if language not in ("en", *languages):
            continue
        call, data = Call("exam"), {"passages": passages, "question": question}
        try:
            chosen = await llm.choose(call, CHOOSE, data, {"passage": [*passages, "none"]}, CALL_SECONDS)
        except LlmFailedError as error:
            return _bar(llm, f"BATON_LLM_URL: the LLM cannot be used: {error}", final=False)
        if chosen["passage"] != right:
            cause = f"the LLM picked wrongly for the test question “{question}”, so it would make answers worse"
            return _bar(llm, f"BATON_LLM_MODEL: {cause}; use a larger model", final=True)
        llm.exam_ms = max(llm.exam_ms, call.ms)
    llm.barred = None
    structlog.get_logger().info("llm_in_use", model=llm.model)
    return True


async def examine_once_reachable(llm: Llm, languages: Collection[str]) -> None:
    """A model's server may start later than Baton. Turns go on without it meanwhile."""
    for failures in count(1):
        if llm.has_budget() and await examine(llm, languages):
            return
        await asyncio.sleep(pause_after(failures, RETRY_SECONDS, _LONGEST_PAUSE))


def _bar(llm: Llm, cause: str, *, final: bool) -> bool:
    llm.barred = cause
    structlog.get_logger().error("llm_not_used", cause=cause, until="a restart" if final else "it passes its test")
    return final
