placeholder: 待补充
agrees: '\W*(?:是的|对的?|没错|可以)'
it: 它|这款
yes: 可以|是的|有的|支持
