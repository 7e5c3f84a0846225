product: daily
language: $language
start: $start
end: $start
week: medium
width: 54mm
