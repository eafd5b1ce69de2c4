name: Spree Commerce
repository: https://github.com/spree/spree
commit: cee28a23d9965d3c873955f2a567212450e4b335
licence: CC-BY-4.0
credit: Spree Commerce user documentation, Vendo Sp. z o.o., Vendo Connect Inc. and contributors (docs/LICENSE.md)
copy:
  - {from: docs/user, to: .}
leave_out: []
