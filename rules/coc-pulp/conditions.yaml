baroud: # p. 87
  name: {fr: en baroud d'honneur, en: in a last stand}
  stands: true
  one_action: true
  passing: true
  effects:
    - {ignores: [wound, recoil]}
    - {immune: [affaibli, aveugle, etourdi, immobilise, paralyse, ralenti, renverse, surpris, effraye, panique, distrait, sonne]}
    - {against: true, is: holds-on}
serre-les-dents: # p. 85
  name: {fr: serre les dents, en: gritting teeth}
  passing: true
  effects: [{on: wounded, ignores: wound}]
# The ability of the same name holds its figures, pp. 88-89.
inutile-de-resister: {name: {fr: inutile de résister, en: being captured, also: capture}, passing: true, effects: [{is: luckless}]}

# Left by the paths of magic.
