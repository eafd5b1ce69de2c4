name: iRobot Create 3
repository: https://github.com/iRobotEducation/create3_docs
commit: 53f188ffce498133d589f980fc18d38493d0ca84
licence: BSD-3-Clause
credit: Create 3 Docs, Copyright 2021 iRobot Corporation
copy:
  - {from: docs, to: .}
leave_out: ["releases/?_*", "api/ros2.md"]
