# The English folder explains each key, here and in `words/`.
letters: "\u3400-\u4dbf\u4e00-\u9fff"
spaces: false
full_stop: 。
question_mark: ？
family: multilingual
stemmer: english  # Chinese has no endings, but the English words among it do
product: 产品

numbers: {零: 0, 半: 0.5, 一: 1, 二: 2, 两: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9}
multipliers: {十: 10, 百: 100}  # 千 is left out, since it also opens units such as 千克

units:
  second: [秒, 秒钟]
  minute: [分钟]
  hour: [小时, 个小时]
  day: [天, 日, 晚, 个工作日, 工作日, 个自然日]
  week: [周, 星期, 个星期]
  month: [个月]
  year: [年, 岁, 周岁]
  millimetre: [毫米]
  centimetre: [厘米, 公分]
  metre: [米]
  kilometre: [公里, 千米]
  inch: [英寸]
  foot: [英尺]
  mile: [英里]
  gram: [克]
  kilogram: [公斤, 千克]
  pound: [磅]
  millilitre: [毫升]
  litre: [升]
  watt: [瓦]
  kilowatt: [千瓦]
  degree: [度, 摄氏度]

currencies: {CNY: [元], EUR: [欧元], GBP: [英镑], USD: [美元]}
currency_signs: {CNY: [元, 人民币, RMB]}
