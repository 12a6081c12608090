// One short document, as each program puts it on the clipboard.

export const FROM_WORD = `<html xmlns:o="urn:schemas-microsoft-com:office:office"><head><meta name=Generator content="Microsoft Word 15">
<!--[if gte mso 9]><xml><w:WordDocument><w:View>Normal</w:View></w:WordDocument></xml><![endif]-->
<style><!-- p.MsoNormal {margin:0cm} --></style></head><body><!--StartFragment-->
<p class=MsoListParagraph style='mso-list:l0 level1 lfo1'><![if !supportLists]><span><span style='mso-list:Ignore'>1.<span
style='font:7.0pt "Times New Roman"'>&nbsp;&nbsp; </span></span></span><![endif]>Rent <span class=msoDel><del
cite="mailto:Ida">8</del></span><span class=msoIns><ins>12</ins></span> m<sup>2</sup>.<a style='mso-footnote-id:ftn1'
href="#_ftn1" name="_ftnref1"><span class=MsoFootnoteReference><![if !supportFootnotes]>[1]<![endif]></span></a><o:p></o:p></p>
<p class=MsoListParagraph style='mso-list:l0 level2 lfo1'><!--[if !supportLists]--><span style='font-family:"Courier New"'><span
style='mso-list:Ignore'>o<span>&nbsp; </span></span></span><!--[endif]-->Pay
<a href="https://pay.example/">online</a>.<o:p></o:p></p>
<div style='mso-element:footnote-list'><![if !supportFootnotes]><br clear=all><hr><![endif]>
<div style='mso-element:footnote' id=ftn1><p class=MsoFootnoteText><a href="#_ftnref1" name="_ftn1">[1]</a> Ground floor.</p></div>
</div><!--EndFragment--></body></html>`;

export const FROM_GOOGLE_DOCS = `<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1"><ol><li dir="ltr"
style="list-style-type:decimal;white-space:pre;" aria-level="1"><p role="presentation"><span style="white-space:pre-wrap;">Rent 12 m</span><span><span
style="vertical-align:super;">2</span></span><span>.</span></p></li><ul><li aria-level="2"><p><span>Pay </span><a
href="https://www.google.com/url?q=https://pay.example&amp;sa=D"><span>online</span></a><span>.</span></p></li></ul></ol></b><br class="Apple-interchange-newline">`;

export const FROM_CHAT = `<meta charset='utf-8'><ol data-start="0" data-end="60"><li data-start="0"><p data-start="3">Rent <strong>12 m²</strong>.</p>
<ul><li><p>Pay <a rel="noopener" href="https://pay.example">online<svg><title>Opens a tab</title></svg></a>.</p></li></ul></li></ol>`;

export const fromExcel = (
  fee: string,
): string => `<html xmlns:x="urn:schemas-microsoft-com:office:excel"><body><table><col width=64>
<!--StartFragment--><tr><td>Unit</td><td>Fee</td></tr><tr><td>B14</td><td align=right x:num="1250">${fee}</td></tr>
<!--EndFragment--></table></body></html>`;
