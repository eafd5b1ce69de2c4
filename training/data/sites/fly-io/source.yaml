name: Fly.io
repository: https://github.com/superfly/docs
commit: 5c22c8cece71e1cf83fab3189c9f7301573f4d6e
licence: Apache-2.0
credit: Fly.io documentation, Fly.io
copy:
  - {from: about, to: about}
  - {from: apps, to: apps}
  - {from: getting-started, to: getting-started}
  - {from: launch, to: launch}
  - {from: monitoring, to: monitoring}
  - {from: mpg, to: mpg}
  - {from: networking, to: networking}
  - {from: security, to: security}
  - {from: reference, to: reference}
  - {from: machines, to: machines}
  - {from: upstash, to: upstash}
  - {from: postgres, to: postgres}
  - {from: blueprints, to: blueprints}
leave_out:
  - 'machines/api/*'
  - 'reference/extensions_api*'
  - '*/partials/*'
