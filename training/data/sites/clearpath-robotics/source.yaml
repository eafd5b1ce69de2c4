name: Clearpath Robotics
repository: https://github.com/clearpathrobotics/cpr-documentation
commit: df69220d06ec8827d344dc297448984aa3c8f252
licence: MIT
credit: Clearpath Robotics documentation, Copyright (c) 2022-2023 Clearpath Robotics Inc.
copy:
  - {from: docs_versioned_docs/version-ros1noetic/robots, to: robots}
  - {from: docs_versioned_docs/version-ros1noetic/components, to: components}
  - {from: components, to: components}
leave_out: ["robots/common/*", "robots/*/tutorials_*", "robots/solutions/*"]
