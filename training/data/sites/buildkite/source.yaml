name: Buildkite
repository: https://github.com/buildkite/docs
commit: 35cf0294c6ea68f41d90da114120d73278f6fc0b
licence: MIT
credit: Buildkite documentation, Copyright 2015 Buildkite Pty Ltd
copy:
  - {from: pages/platform, to: platform}
  - {from: pages/pipelines, to: pipelines}
  - {from: pages/agent/buildkite_hosted, to: agent/buildkite_hosted}
leave_out:
  - '*/_*'
  - 'platform/cli/reference*'
  - 'platform/terraform_provider*'
  - 'pipelines/advantages/*'
  - 'pipelines/announcements/*'
  - 'pipelines/best_practices*'
  - 'pipelines/migration*'
  - 'pipelines/converter*'
  - 'pipelines/deployments*'
  - 'pipelines/tutorials/*'
  - 'pipelines/configure/tests*'
  - 'pipelines/configure/step_types*'
  - 'pipelines/configure/dynamic_pipelines*'
  - 'pipelines/integrations/observability/*'
  - 'pipelines/integrations/plugins*'
  - 'pipelines/security/oidc*'
  - 'pipelines/security/clusters/rules*'
