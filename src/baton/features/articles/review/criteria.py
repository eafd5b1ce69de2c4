"""What each reviewer holds a draft to. Every issue names one of these."""

UNFINISHED = "finished"
CRITERIA: dict[str, dict[str, str]] = {
    "screening": {
        "size": "It has a title and 1 to 40 sentences, none over 1,000 characters, and at most 20 questions",
        "publishable": "Its folder, language, products and regions are the workspace's",
        "no_placeholder": "No mask or placeholder is left in it",
        "sources": "The evidence that it cites exists, and what it quotes or replaces is public and in force",
    },
    "support": {
        "cited": "Each sentence cites evidence",
        "numbers": "Each number is in the evidence, with the same unit and bound, and for the same thing",
        "names": "Each name, code, link and day is in the evidence",
        "negation": "It denies what the evidence denies, and nothing else",
        "conditions": "It keeps the conditions of the evidence, and the product or region that it is limited to",
        "stated": "It adds no statement of its own",
    },
    "consistency": {
        "documents": "No sentence contradicts a public document in force, other than what the draft replaces",
        "itself": "No two of its sentences contradict each other",
    },
    "regression": {
        "tests": "No conversation test gets a worse verdict",
        "past_answers": "No question that is answered now loses its answer",
    },
    "compliance": {
        "personal_data": "It has no personal detail",
        "one_off": "It does not state as policy what was done for one customer",
        "internal": "It repeats nothing that only an internal document says",
        "addressed_to_bot": "It has no text addressed to the bot",
    },
}
