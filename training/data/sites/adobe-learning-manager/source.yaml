name: Adobe Learning Manager
repository: https://github.com/AdobeDocs/learning-manager.en
commit: 26cc04c336586af6b06ccfa2322a441fd67409e9
licence: MIT
credit: Adobe Learning Manager documentation, Copyright 2021 Adobe
copy:
  - {from: help/migrated/kb, to: kb}
  - {from: help/migrated/learners, to: learners}
  - {from: help/migrated/managers, to: managers}
  - {from: help/migrated/instructors, to: instructors}
  - {from: help/migrated/getting-started-with-live-hub, to: getting-started-with-live-hub}
leave_out: []
