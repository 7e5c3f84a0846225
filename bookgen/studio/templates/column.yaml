product: daily
title: $title
language: $language
start: $start
end: $end
week: {mon: easy, tue: easy, wed: medium, thu: medium, fri: hard, sat: expert}
width: 83mm
page: $paper
