hypotheses:
  clustered:
    item_sig: <i>Sig.</i> klaster
    p: <i>p</i> klaster
    holds: Temuan ini tetap bertahan dengan standar error klaster ({p}).
    lost: Namun, dengan standar error klaster, {tag} tidak lagi didukung ({p}), sehingga temuan tersebut belum dapat diandalkan.
    gained: Namun, dengan standar error klaster, {tag} menjadi didukung ({p}), sehingga keputusannya bergantung pada standar error yang dipakai.
    same: Standar error klaster tidak mengubah satu pun keputusan tersebut.
    no_change: Dengan standar error klaster, keputusan atas semua hipotesis tetap sama.
    survive: Dengan standar error klaster, {items} tetap didukung.
    cells:
      lost: Didukung hanya dengan standar error biasa
      gained: Didukung hanya dengan standar error klaster
