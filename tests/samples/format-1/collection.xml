<?xml version="1.0" encoding="UTF-8"?>
<collection format="1" name="Shelf" id="shelf">
  <holding troop="Hoplites" type="HI" figures="48" figure-size="15" />
  <holding type="LC" figures="12" figure-size="15" />
</collection>
