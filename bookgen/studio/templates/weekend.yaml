product: daily
title: $title
language: $language
start: $start
end: $end
week:
  sat: [easy, hard, {kind: killer, level: medium}]
theme: classic
width: 260mm
height: 180mm
solution: next-week
page: $paper
