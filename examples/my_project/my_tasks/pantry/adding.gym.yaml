AddItem:
  description:
    - zh: 在购物清单里添加“{name}”
      en: Add "{name}" to Pantry
  level: 2
  parameters:
    name: [{zh: 面包, en: Bread}, {zh: 茶叶, en: Tea}]
  expect:
    - added: pantry.items
      with: {name: "{name}"}
  solution:
    - open: pantry
    - tap: add
    - type: name
      text: "{name}"
    - tap: save
