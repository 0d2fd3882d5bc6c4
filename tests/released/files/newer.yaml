format: 999
title: From a later version
