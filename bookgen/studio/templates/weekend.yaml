product: daily
title: $title
language: $language
start: $start
end: $end
week:
  sat: [medium, {kind: killer, level: medium}]
theme: classic
width: 168mm
page: $paper
