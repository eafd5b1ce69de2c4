"""semantic-router with its local Hugging Face encoder, its in-memory index and its default settings."""

from collections import defaultdict

from harness import contend, time_each
from semantic_router import IndexedRouter, Route
from semantic_router.encoders import HuggingFaceEncoder


async def run(job, _):
    utterances = defaultdict(list)
    for text, intent in job["examples"]:
        utterances[intent or "off_topic"].append(text)
    pinned = {"revision": job["revision"]}
    encoder = HuggingFaceEncoder(name=job["encoder"], tokenizer_kwargs=pinned, model_kwargs=pinned)
    routes = [Route(name=intent, utterances=texts) for intent, texts in utterances.items()]
    router = IndexedRouter(encoder=encoder, routes=routes)

    async def route(text):
        return (await router.acall(text)).name

    return await time_each(route, job["texts"])


if __name__ == "__main__":
    contend(run)
