product: daily
start: 2027-01-01
end: 2027-01-05
week: {mon-fri: easy, sat: [easy, {size: 6, level: easy}]}
