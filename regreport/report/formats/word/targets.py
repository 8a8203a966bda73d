"""The headings and captions that the page links to, as bookmarks, and the fields that number and cite captions."""

import re
from dataclasses import dataclass

from regreport.report.formats.word.ooxml import field, run, w
from regreport.report.formats.word.tree import HEADINGS, Node

LABEL = re.compile(r"(?P<prefix>.+?)(?P<count>[0-9]+)\.")


@dataclass(frozen=True)
class Target:
    node: Node
    number: int
    prefix: str = ""  # of a caption: "Table " or "Table 4."
    count: str = ""

    @property
    def bookmark(self) -> str:
        """Word hides bookmarks that are named as its own are."""
        return f"{'_Ref' if self.prefix else '_Toc'}{self.number:09}"

    @property
    def label(self) -> str:
        """What Word's Insert Caption calls it. Each chapter has its own, as LibreOffice cannot restart a count."""
        return " ".join(re.sub(r"[^\w.]", " ", self.prefix).split())

    @property
    def sequence(self) -> str:
        return self.label.replace(" ", "_")

    def around(self, runs: str) -> str:
        return w("bookmarkStart", id=self.number, name=self.bookmark) + runs + w("bookmarkEnd", id=self.number)

    def cited(self, **look: object) -> str:
        return field(rf"REF {self.bookmark} \h \* MERGEFORMAT", self.prefix + self.count, **look)


class Targets:
    def __init__(self, page: Node) -> None:
        self.by_link: dict[str, Target] = {}
        self.by_label: dict[str, Target] = {}
        for node in page.walk():
            link, number = f"#{node.get('id')}", len(self.by_link) + 1
            if link == "#" or link in self.by_link:
                continue
            if node.tag in HEADINGS:
                self.by_link[link] = Target(node, number)
            elif node.tag == "figure" or "table" in node.classes:
                label = node.find("b", "label")
                if label and (parts := LABEL.fullmatch(label.words)):
                    target = Target(label, number, parts["prefix"].replace(" ", "\N{NO-BREAK SPACE}"), parts["count"])
                    self.by_link[link] = self.by_label.setdefault(label.words, target)

    def label(self, node: Node) -> str:
        """The later parts of a split table cite the number of the first."""
        target = self.by_label[node.words]
        if target.node is not node:
            return target.cited(b=True) + run(".", b=True)
        count = field(rf"SEQ {target.sequence} \* ARABIC", target.count, b=True)
        return target.around(run(target.prefix, b=True) + count) + run(".", b=True)

    def heading(self, node: Node, runs: str) -> str:
        target = self.by_link.get(f"#{node.get('id')}")
        return target.around(runs) if target and target.node is node else runs
