"""Customers who ask, burst, retry and want refunds, and the agent who approves and takes over."""

import asyncio
import random
import time
from contextlib import asynccontextmanager

from faults.client import Widget
from faults.history import Sent, Takeover
from faults.shop import FOR_THE_LLM, POISON, READ, SLOWLY, STOCK, UNKNOWN

AT_ONCE = 24  # conversations that wait for a reply; with more, a reply's time would be mostly queueing
_RETRY_SHARE = 0.1


class Gate:
    """Holds the traffic back until `limit` is raised, so that some of it is left for each fault."""

    def __init__(self):
        self.passed, self.limit = 0, 0
        self._room = asyncio.Semaphore(AT_ONCE)

    @asynccontextmanager
    async def passing(self):
        async with self._room:
            await until(lambda: self.passed < self.limit)
            yield


async def until(holds):
    while not holds():  # noqa: ASYNC110
        await asyncio.sleep(0.1)


class Customer:
    def __init__(self, run, name, *, widget=False, gated=True):
        self.run, self.name, self.conversation, self.count = run, name, name, 0
        self.dice = random.Random(f"{run.options.seed} {name}")
        self.widget = Widget(run.client) if widget else None
        self._questions, self._gated = [], gated

    async def chat(self, messages, story=None):
        """Ordinary questions, with the steps of `story` among them."""
        story_at = self.dice.randrange(max(1, messages - 6))
        while self.count < messages:
            async with self.run.gate.passing():
                if self.widget and not self.count:
                    self.conversation = await self.widget.open(self.name)
                    self.run.history.streams[self.conversation] = self.widget.shown
                    self.run.in_background(self.widget.listen())
                if story and self.count >= story_at:
                    story, telling = None, story
                    await telling(self)
                    continue
                # The widget acknowledges before the turn, so several of its messages can wait at once.
                burst = min(self.dice.choice([1, 1, 2, 4]) if self.widget else 1, messages - self.count)
                await self.replies([await self.send(*self.question()) for _ in range(burst)])

    def question(self):
        """None comes again soon, or Baton would rightly hand the repeat to a person."""
        if not self._questions:
            self._questions = self.dice.sample(list((STOCK | READ | FOR_THE_LLM).items()), len(STOCK) + 3)
        text, answer = self._questions.pop()
        return text.replace("Do you stock", SLOWLY) if self.dice.random() < 0.01 else text, answer

    async def say(self, text, answer=None):
        await self.replies([sent := await self.send(text, answer)])
        return sent

    async def send(self, text, answer=None):
        """Returns once the message is acknowledged. Some go again under the same id, at once or afterwards."""
        self.count, self.run.gate.passed = self.count + 1, self.run.gate.passed + self._gated
        sent = Sent(self.conversation, f"k{self.count}", text, answer, time.time(), poison=text == POISON)
        self.run.history.sent.append(sent)
        throw = self.dice.random() / _RETRY_SHARE
        await asyncio.gather(*(self._post(sent) for _ in range(1 + (throw < 0.5))))
        if 0.5 <= throw < 1:
            await self._post(sent)
        return sent

    async def replies(self, burst):
        for sent in burst if self.widget else ():
            await self.widget.replied_to(sent.key)
            sent.replied_at = time.time()

    async def _post(self, sent):
        if self.widget:
            await self.widget.post(id=sent.key, text=sent.text)
        else:
            record = await self.run.client.post(self.conversation, id=sent.key, text=sent.text, customer=self.name)
            sent.replies.append(record["reply"])
            sent.replied_at = sent.replied_at or time.time()
        sent.acknowledged = True

    async def ticket(self):
        """Waits for the conversation's follow-ups, since one of them may open it."""
        own = f"conversation_id = '{self.conversation}'"
        query = f"""SELECT id FROM tickets WHERE {own} AND status = 'open'
            AND NOT EXISTS (SELECT 1 FROM late_parts WHERE {own} AND state IN ('running', 'reported'))"""
        while not (found := await self.run.cluster.sql(query)):  # noqa: ASYNC110
            await asyncio.sleep(0.5)
        return found[0]["id"]


async def refund(customer):
    """Asks twice for the same order, and the agent tries to approve both."""
    order = customer.run.shop.sell(customer.name)
    for _ in range(2):
        await ask_for_refund(customer, order)


async def ask_for_refund(customer, order):
    await customer.say(f"Please refund order {order}")
    customer.run.history.approved.add(order)
    await customer.run.agent.approve(await customer.ticket(), order)


async def takeover(customer):
    """The agent claims the ticket while the bot is working on the next question."""
    run, agent = customer.run, customer.run.agent
    await customer.say(UNKNOWN)
    here, began = f"/tickets/{await customer.ticket()}", time.time()
    text, answer = customer.dice.choice(list(STOCK.items()))
    slow = customer.dice.random() < 0.3  # then it is a follow-up that must not come
    asking = asyncio.create_task(customer.say(text.replace("Do you stock", SLOWLY) if slow else text, answer))
    await (asking if slow else asyncio.sleep(customer.dice.uniform(0, 0.3)))
    await agent.press(f"{here}/claim")
    taken = Takeover(customer.conversation, began, len(await run.client.transcript(customer.conversation)), "Goodbye.")
    run.history.takeovers.append(taken)
    await agent.press(f"{here}/reply", text="Kim here. I will look.", key="hello")
    await asking
    await customer.say(*customer.question())
    await asyncio.sleep(2 * slow)
    await agent.press(f"{here}/reply", text=taken.last_words, key="goodbye")
    await agent.press(f"{here}/release", [409], seen=2**40)  # 409: released already, but the answer was lost
    taken.ended = time.time()
