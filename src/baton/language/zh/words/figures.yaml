before_most: '不[能得可要]?(?:超过|高于|多于)|最[多高长大重]|(?<!不)[低少]于'
before_least: '不[能得可要]?[低少]于|至少|最[少低]|超过|满'
after_most: 以内|以下|内
after_least: 以上|起
each: 一个?
range: '[至到]'
in_other_words: |
  半价 → 50% off
  一刻钟 → 15 minutes
  一个半小时 → 90 minutes
  一年半 → 18 months
# 九折 is nine tenths of the price, and so 10% off.
tenths_paid: '(?<![\d.])([1-9一二三四五六七八九])[.点]?([1-9一二三四五六七八九])? ?折(?![叠痕])'
percent: '百分之([一二三四五六七八九十]+)'
# By itself, 一 is only an article.
counted: |
  (?:[二两三四五六七八九十]|一(?=[十百]))[零一二两三四五六七八九十百]*
    (?=个(?![月小星工自])|[名次件台只张把块片折岁位人层档种条根节套盒包袋份点倍餐顿])
