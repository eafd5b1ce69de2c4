everyone: 公开|所有人|全部|客户|顾客|用户
staff: 内部|员工
for_staff: 内部
no: 否
draft: 草稿
status: 状态
status_label: 状态
unpublished: 草稿|未发布|内部
before_time: 上午
afternoon: 下午
after_year_or_month: '\s*[年月]\s*'
after_day: '[日号]'
qualifies: '\W*(?:但|不过|然而|除非|例外|注意|上述|以上|此[项规])'
no_title: '相关\w{2}|目录'
step: '第.{1,2}步|步骤 ?\d'
states_a_rule: '^(?:请勿|不得|禁止|严禁)'
numbered_heading: '[一二三四五六七八九十]+、|第.{1,3}[章节条]'
question_label: 问
answer_label: 答
note_label: 注意|警告|提示
question_column: '(?:常见|客户)?(?:问题?|提问)\W*'
answer_column: '(?:标准)?(?:答案?|回答|回复|解答|答复)\W*'
name_column: 项目|参数|名称|属性|规格
value_column: 数?值|参数值?|规格|说明|描述|内容|详情|含义
topic_column: 分类|类别|主题
scope_column: 产品|型号|地区
title_column: 标题
body_column: 正文|内容
goods_column: 价格
unnamed_sheet: 工作表
before_page_number: 第 ?
after_page_number: '[ ]?页.{0,10}'
announces_contents: 目录|本页|本文
related: '相关(?:文章|链接|主题|阅读)|另请参阅|延伸阅读'
download: 下载
not_found: 页面不存在|找不到页面
out_of_service: '(?:网站|系统)正?在?维护中'
sign_in: 登录
