name: SendGrid
repository: https://github.com/sendgrid/docs
commit: c3eb3fef6132c26b9ee0f94de031e6b0fac7b1c5
licence: MIT
credit: SendGrid Documentation, Copyright 2013-2019 Twilio SendGrid Inc.
copy:
  - {from: content/docs/ui, to: .}
leave_out:
  - 'account-and-settings/dns-providers.md'
