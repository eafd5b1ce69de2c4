"""Mails in the shapes that common programs give them, written for these tests. Each has what is new in it."""

import base64

from support.chat import PNG

_HEAD = "From: Ann Smith <ann@example.com>\nTo: help@shop.example\nMessage-ID: <1@example.com>\nMIME-Version: 1.0\n"
_PICTURE = base64.encodebytes(PNG).decode()

GMAIL = f"""{_HEAD}Subject: Re: Your message to Lumen Lamps
Content-Type: multipart/alternative; boundary="000000000000a1"

--000000000000a1
Content-Type: text/plain; charset="UTF-8"
Content-Transfer-Encoding: quoted-printable

Hi there,

The lamp is meant for a shelf above the caf=C3=A9's counter, so how much does
the F2 weigh?

Thanks,
Ann

On Mon, 4 Jan 2027 at 09:12, Lumen Lamps Customer Service <help@shop.example>
wrote:

> The L1 weighs 2 kg.
>

--=20
Ann Smith | Corner Caf=C3=A9 | +44 20 7946 0000

--000000000000a1
Content-Type: text/html; charset="UTF-8"

<div dir="ltr">Hi there,<div><br></div><div>The lamp is meant for a shelf above the caf&eacute;'s counter, so how much
does the F2 weigh?</div><div><br></div><div>Thanks,</div><div>Ann</div></div><br><div class="gmail_quote">
<div dir="ltr" class="gmail_attr">On Mon, 4 Jan 2027 at 09:12, Lumen Lamps wrote:<br></div>
<blockquote class="gmail_quote">The L1 weighs 2 kg.</blockquote></div>
--000000000000a1--
"""

OUTLOOK = f"""{_HEAD}Subject: RE: Your chat with Lumen Lamps
Thread-Topic: Your chat with Lumen Lamps
Content-Type: text/plain; charset="iso-8859-1"
Content-Transfer-Encoding: quoted-printable

Please send it here, it cost =8049.
Address: 5 High Street, Leeds

Kind regards,
Ann Smith
Tel: +44 20 7946 0000

________________________________
From: Lumen Lamps <help@shop.example>
Sent: Monday, January 4, 2027 9:12 AM
To: Ann Smith <ann@example.com>
Subject: Your chat with Lumen Lamps

Where shall we send the new lamp?
"""

OUTLOOK_HTML = f"""{_HEAD}Subject: Re: Your chat with Lumen Lamps
Content-Type: text/html; charset="us-ascii"

<html><head><style>P {{margin-top:0}}</style></head><body><div>Yes, the <b>blue</b> one.</div>
<div id="ms-outlook-mobile-signature">Get <a href="https://example.com/app">Outlook for iOS</a></div>
<hr style="display:inline-block;width:98%"><div id="divRplyFwdMsg" dir="ltr"><font><b>From:</b> Lumen Lamps
&lt;help@shop.example&gt;<br><b>Sent:</b> Monday, January 4, 2027 9:12 AM<br><b>To:</b> Ann Smith<br>
<b>Subject:</b> Your chat with Lumen Lamps</font></div><div>Is it the blue one?</div></body></html>
"""

APPLE = f"""{_HEAD}Subject: Re: Your chat with Lumen Lamps
Content-Type: multipart/mixed; boundary=Apple-Mail-1

--Apple-Mail-1
Content-Type: text/plain; charset=us-ascii

Here is the crack:

--Apple-Mail-1
Content-Type: image/png; name=IMG_0001.png
Content-Disposition: inline; filename=IMG_0001.png
Content-Transfer-Encoding: base64

{_PICTURE}
--Apple-Mail-1
Content-Type: text/plain; charset=us-ascii

I paid with 4111 1111 1111 1111.

Sent from my iPhone

> On 4 Jan 2027, at 09:12, Lumen Lamps <help@shop.example> wrote:
>
> Could you send a photo?

--Apple-Mail-1--
"""

_CHINESE = """台灯有多重？

------------------ 原始邮件 ------------------
发件人: "Lumen Lamps" <help@shop.example>;
发送时间: 2027年1月4日(星期一) 上午9:12
收件人: "Ann" <ann@example.com>;
主题: 您与 Lumen Lamps 的对话

请问是哪一款？
"""
QQ = f"""{_HEAD}Subject: =?gb2312?B?{base64.b64encode("回复：台灯".encode("gbk")).decode()}?=
Content-Type: text/plain; charset="gb2312"
Content-Transfer-Encoding: base64

{base64.encodebytes(_CHINESE.encode("gbk")).decode()}"""

_PLAIN = f"{_HEAD}Content-Type: text/plain; charset=utf-8\n\n"
_SIGNED = "Is it in stock?\n\nBest regards,\n\nAnn Smith\nHead of Facilities\nCorner Ltd, 1 High St\n+44 20 7946 0000"
_FORM = "From: Ann <ann@example.com>\nSubject: Lamp\n\nIs it in stock?"
_GERMAN = "Von: Lumen <help@shop.example>\nGesendet: Montag, 4. Januar 2027\nAn: Ann\nBetreff: Ihr Chat\n\nWelche?"
_FRENCH = "Le lun. 4 janv. 2027 à 09:12, Lumen <help@shop.example> a\nécrit :\n\n> Laquelle ?"

NEW_TEXTS = {
    f"{_PLAIN}Die blaue.\n\nMit freundlichen Grüßen\nAnn Smith\n\n{_GERMAN}": "Die blaue.",
    f"{_PLAIN}La bleue.\n\nCordialement,\nAnn\n\n{_FRENCH}": "La bleue.",
    f"{_PLAIN}{_SIGNED}": "Is it in stock?",
    f"{_PLAIN}{_SIGNED}\n\nPS: mine is smoking": f"{_SIGNED}\n\nPS: mine is smoking",
    f"{_PLAIN}{_FORM}": _FORM,
    GMAIL: "The lamp is meant for a shelf above the café's counter, so how much does the F2 weigh?",
    OUTLOOK: "Please send it here, it cost €49.\nAddress: 5 High Street, Leeds",
    OUTLOOK_HTML: "Yes, the blue one.",
    APPLE: "Here is the crack:\n\nI paid with [card ••1111].",
    QQ: "台灯有多重？",
    f"{_HEAD}\nThanks!\n": "Thanks!",
    f"{_HEAD}\nHello my lamp has not arrived.\nWhere is it?\n": "Hello my lamp has not arrived.\nWhere is it?",
    f"{_HEAD}Content-Type: text/plain; charset=unknown\n\n> Which one?\nThe café one.\n": "The café one.",
}


def bounce(mail, action="failed"):
    """As Postfix reports on this mail (RFC 3464)."""
    return f"""From: MAILER-DAEMON@shop.example (Mail Delivery System)
Return-Path: <>
Subject: Undelivered Mail Returned to Sender
Content-Type: multipart/report; report-type=delivery-status; boundary="b"

--b

Your message could not be delivered.
--b
Content-Type: message/delivery-status

Reporting-MTA: dns; mail.shop.example

Final-Recipient: rfc822; {mail["To"]}
Action: {action}
Status: 5.2.2
Diagnostic-Code: smtp; 552 Mailbox is full

--b
Content-Type: text/rfc822-headers

Message-ID: {mail["Message-ID"]}

--b--
""".encode()
