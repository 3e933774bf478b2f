# Readies a page of the reference for go-md2man.
1,3d
# Links become references to other man pages.
s/\[([^]]*)\]\(alea\.md\)/\1, in **alea**(1)/g
s/\[[^]]*\]\(([^)]*)\.md\)/**alea-\1**(1)/g
# Tables are too wide for a terminal, so each row becomes a term and its definition.
/^\| (Flag|Action) \||^\|---/d
s/^\| ([^|]*) \|  \| (.*) \|$/\1\
: \2\
/
s/^\| ([^|]*) \| ([^|]*) \|  \|$/\1\
: \2\
/
s/^\| (`--[^|]*) \| ([^|]*) \| (.*) \|$/\1, \2\
: \3\
/
s/^\| ([^|]*) \| ([^|]*) \| (.*) \|$/\1\
: \2; \3\
/
