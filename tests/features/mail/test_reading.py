"""What is read from a received mail."""

import pytest

from baton.features.mail.reading import read_apart, read_mail
from support.chat import PNG
from support.mail_samples import APPLE, NEW_TEXTS, OUTLOOK, QQ, bounce
from support.mail_servers import letter


def read(mail):
    return read_mail(mail.replace("\n", "\r\n").encode() if isinstance(mail, str) else bytes(mail))


def test_only_the_new_text_is_read_and_the_whole_is_kept():
    assert [read(mail).text for mail in NEW_TEXTS] == list(NEW_TEXTS.values())
    assert "Tel: +44 20 7946 0000" in read(OUTLOOK).whole
    assert read(QQ).subject == "回复：台灯"
    assert (read(APPLE).attachments, "4111" in read(APPLE).whole) == ([("IMG_0001.png", PNG)], False)


def test_a_mail_is_the_same_by_any_route_and_another_with_other_words():
    assert read(f"Received: from relay.example\n{OUTLOOK}").digest == read(OUTLOOK).digest
    assert read(OUTLOOK.replace("Leeds", "York")).digest != read(OUTLOOK).digest


def test_mail_that_no_person_waits_on_is_known_by_its_headers():
    unanswered = [
        {"Auto_Submitted": "auto-replied"}, {"X_Autoreply": "yes"}, {"X_Auto_Response_Suppress": "All"},
        {"Precedence": "bulk"}, {"List_Id": "<news.example>"}, {"List_Unsubscribe": "<mailto:x@news.example>"},
        {"Return_Path": "<>"}, {"X_Spam_Flag": "YES"}, {"Authentication_Results": "mx; spf=fail; dmarc=fail"},
        {"Reply_To": "no-reply@bank.example"}, {"Reply_To": "alerts-donotreply@bank.example"},
    ]  # fmt: skip
    answered = [
        {}, {"Auto_Submitted": "no"}, {"Authentication_Results": "mx; dmarc=pass"}, {"X_Spam_Status": "No, score=1"},
        {"Reply_To": "bruno.reply@example.com"}, {"X_Auto_Response_Suppress": "OOF"},
    ]  # fmt: skip
    assert [h for h in unanswered + answered if read(letter("ann@example.com", "Hi", **h)).unanswered] == unanswered
    assert read("Subject: Hello\n\nHello").unanswered == "no sender"
    from_a_form = read(letter("noreply@forms.example", "Hi", Reply_To="Ann <ann@example.com>, bob@example.com"))
    assert (from_a_form.address, from_a_form.unanswered) == ("ann@example.com", None)


def test_a_bounce_gives_its_cause_and_a_delay_gives_none():
    failed, delayed = (read(bounce(letter("a@example.com", "Hi"), action)) for action in ("failed", "delayed"))
    assert (failed.bounce, delayed.bounce) == ("smtp; 552 Mailbox is full", None)
    assert failed.unanswered and delayed.unanswered


async def test_a_mail_that_takes_too_long_to_read_is_given_up_and_the_next_is_read(monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(TimeoutError):
        patch.setattr("baton.features.mail.reading.READ_SECONDS", 0.3)
        await read_apart(b"From: ann@example.com\n\nx " + b"On " * 20_000 + b"x")
    assert (await read_apart(QQ.encode())).subject == "回复：台灯"
