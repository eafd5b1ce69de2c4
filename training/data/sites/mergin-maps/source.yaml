name: Mergin Maps
repository: https://github.com/MerginMaps/docs
commit: 08905f1d2e20ab388044c41fa8965e62c6292243
licence: CC-BY-4.0
credit: Mergin Maps documentation, Lutra Consulting Ltd.
copy:
  - {from: src/field, to: field}
  - {from: src/gis, to: gis}
  - {from: src/layer, to: layer}
  - {from: src/manage, to: manage}
  - {from: src/migrate, to: migrate}
  - {from: src/misc, to: misc}
  - {from: src/setup, to: setup}
  - {from: src/tutorials, to: tutorials}
leave_out: ["misc/write-docs/*"]
