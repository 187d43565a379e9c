<office:document-content><office:body><office:spreadsheet><table:table table:name="Fen">
<table:table-row><table:table-cell table:number-columns-repeated="1024"/></table:table-row>
<table:table-header-rows><table:table-row><table:table-cell/><table:table-cell><text:p>Troop</text:p></table:table-cell><table:table-cell><text:p>Column</text:p></table:table-cell><table:table-cell><text:p>Points</text:p></table:table-cell></table:table-row></table:table-header-rows>
<table:table-row table:number-rows-repeated="1"><table:table-cell/></table:table-row>
<table:table-row><table:table-cell/><table:table-cell><office:annotation><text:p>A comment</text:p></office:annotation><text:p>Fen<text:s/><text:span>spears</text:span></text:p></table:table-cell><table:table-cell table:number-rows-spanned="2"><text:p>Req</text:p></table:table-cell><table:table-cell office:value-type="float" office:value="3.5"><text:p>4</text:p></table:table-cell></table:table-row>
<table:table-row><table:table-cell/><table:table-cell><text:p>Horse</text:p></table:table-cell><table:covered-table-cell/><table:table-cell office:value-type="float" office:value="2"/></table:table-row>
<table:table-row table:number-rows-repeated="1048570"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>
</table:table></office:spreadsheet></office:body></office:document-content>
