placeholder: 待补充
weekday: '(?:周|星期)[一二三四五六日天]'
agrees: '\W*(?:是的|对的?|没错|可以)'
condition: '(?:除非|只要|前提是|仅限|只限)[^，。；]+'
has_condition: 除非|只|前提|仅|须|如果
it: 它|这款
yes: 可以|是的|有的|支持
