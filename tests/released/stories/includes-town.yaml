format: 1
include: town
title: Built on a pack
