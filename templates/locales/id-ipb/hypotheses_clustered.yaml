hypotheses:
  clustered:
    holds: Temuan ini tetap bertahan dengan galat baku klaster ({p}).
    lost: Namun, dengan galat baku klaster, {tag} tidak lagi didukung ({p}), sehingga temuan tersebut belum dapat diandalkan.
    gained: Namun, dengan galat baku klaster, {tag} menjadi didukung ({p}), sehingga keputusannya bergantung pada galat baku yang dipakai.
    same: Galat baku klaster tidak mengubah satu pun keputusan tersebut.
    no_change: Dengan galat baku klaster, keputusan atas semua hipotesis tetap sama.
    survive: Dengan galat baku klaster, {items} tetap didukung.
    cells:
      lost: Didukung hanya dengan galat baku biasa
      gained: Didukung hanya dengan galat baku klaster
