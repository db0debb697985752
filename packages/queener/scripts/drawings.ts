import type { Difficulty } from '../src/rules/offered.ts';

/** A sign in a drawing stands for one of these. */
export const INKS: Record<string, string> = {
  '.': '#d5ebfa', // sky
  ',': '#f8efdc', // paper
  ':': '#8f9bd6', // night
  r: '#f0736a',
  p: '#f8b4d0',
  o: '#f7a04f',
  y: '#fadf63',
  g: '#6cc17a',
  l: '#bfe494',
  b: '#74aaee',
  t: '#63cfc6',
  v: '#b492e4',
  n: '#bd8a5c',
  s: '#ecc996',
  k: '#929aa6',
  w: '#ffffff',
};

export type Drawing = readonly [name: string, aim: Difficulty, rows: string];

/** In the order of play. A board may come out easier or harder than its aim. */
// oxfmt-ignore
export const DRAWINGS: readonly Drawing[] = [
  ['Letter T', 'easy', 'bbbbb bbbbb ,,b,, ,,b,, ,,b,,'],
  ['Letter L', 'easy', ',g,,, ,g,,, ,g,,, ,g,,, ,gggg'],
  ['Staircase', 'easy', '.....n ....nn ...nnn ..nnnn .nnnnn nnnnnn'],
  ['Flag', 'easy', 'nrrrr. nrrrrr nrrrrr n..rrr n..... n.....'],
  ['Tick', 'easy', ',,,,,g ,,,,gg ,,,gg, g,gg,, ggg,,, ,g,,,,'],
  ['Arrow', 'easy', ',,,b,,, ,,,bb,, ,,,bbb, bbbbbbb ,,,bbb, ,,,bb,, ,,,b,,,'],
  ['First Aid', 'easy', ',,,,,,, ,,,rr,, ,,,rr,, ,rrrrrr ,rrrrrr ,,,rr,, ,,,rr,,'],
  ['Lightning', 'easy', '::::yyy: :::yyy:: ::yyy::: :yyyyyy: ::::yy:: :::yy::: ::yy:::: ::y:::::'],
  ['Chair', 'easy', '.n..... .n..... .n..... .nnnnn. .nnnnn. .n...n. .n...n.'],
  ['Wine Glass', 'easy', ',vvvvv, ,vvvvv, ,vvvvv, ,,vvv,, ,,,k,,, ,,,k,,, ,,kkk,,'],
  ['Heart', 'easy', ',,,,,,, ,rr,rr, rrrrrrr rrrrrrr ,rrrrr, ,,rrr,, ,,,r,,,'],
  ['Cottage', 'easy', '......... ....r.... ...rrr... ..rrrrr.. .rrrrrrr. ..sssss.. ..ssnss.. ..ssnss.. ggggggggg'],
  ['Duckling', 'medium', '........ ..yy.... ooyy.... ..yy...y ..yyyyyy ..yyyyyy ...yyyy. bbbbbbbb'],
  ['Letter Q', 'medium', ',,,,,,,, ,,vvvv,, ,vv,,vv, ,v,,,,v, ,v,,,,v, ,vv,vvv, ,,vvvv,, ,,,,,vvv'],
  ['Crescent Moon', 'easy', '::yyyy:: :yyy:::: yyy::::: yyy::::: yyy::::: yyyy::yy :yyyyyy: ::yyyy::'],
  ['Rainbow', 'medium', '....rrrr ..rrryyy .rryyyyy .ryyyggg rryygggg ryyggbbb ryyggb.. ryyggb..'],
  ['Toadstool', 'medium', '......... ...rrr... ..rrrrr.. .rrrrrrr. .rrrrrrr. ...sss... ...sss... ...sss... .........'],
  ['Fir Tree', 'easy', '......... ....g.... ...ggg... ..ggggg.. ...ggg... ..ggggg.. .ggggggg. ....n.... ....n....'],
  ['Tulip', 'medium', '......... ..r.r.r.. ..rrrrr.. ..rrrrr.. ...rrr... ....g.... .gg.g.gg. ..ggggg.. ....g....'],
  ['Teacup', 'easy', ',,,,,,,,, ,,,,,,,,, ,bbbbb,,, ,bbbbbbbb ,bbbbb,,b ,bbbbbbbb ,,bbb,,,, vvvvvvv,, ,,,,,,,,,'],
  ['Music Notes', 'medium', ',,,,,,,,, ,,vvvvvv, ,,vvvvvv, ,,v,,,,v, ,,v,,,,v, ,,v,,,,v, vvv,,vvv, vvv,,vvv, ,,,,,,,,,'],
  ['Apple', 'medium', ',,,,,gg,, ,,,,gg,,, ,,rrgrr,, ,rrrrrrr, ,rrrrrrr, ,rrrrrrr, ,rrrrrrr, ,,rrrrr,, ,,,,,,,,,'],
  ['Crown', 'medium', '::::::::: ::::::::: y:::y:::y yy:yyy:yy yyyyyyyyy yyyyyyyyy :yyyyyyy: :ooooooo: :::::::::'],
  ['Goldfish', 'medium', '......... ...oo.... ..oooo..o .oooooooo oowoooooo .oooooooo ..oooo..o ...oo.... .........'],
  ['Cactus', 'medium', '......... ....g.... .g..g.... .g..g..g. .gggg..g. ....gggg. ....g.... ....g.... sssssssss'],
  ['Key', 'medium', ',,,,,,,,, ,,,,,,,,, oooo,,,,, o,,o,,,,, o,,oooooo o,,o,,o,o oooo,,o,o ,,,,,,,,, ,,,,,,,,,'],
  ['Candle', 'medium', '::::o:::: :::ooo::: :::oyo::: ::::y:::: :::www::: :::www::: :::www::: n::www::n nnnnnnnnn'],
  ['Anchor', 'hard', '...kkk... ...kkk... ....k.... ..kkkkk.. ....k.... k...k...k kk..k..kk .kkkkkkk. ...kkk...'],
  ['Sailing Boat', 'easy', '......... ....r.... ....rr... ....rrr.. ....rrrr. ....n.... .nnnnnnn. ..nnnnn.. bbbbbbbbb'],
  ['Umbrella', 'medium', '...rrr... .rrrrrrr. rrrrrrrrr rrrrrrrrr ....n.... ....n.... ....n.... ..n.n.... ..nnn....'],
  ['Ice Cream', 'medium', '...ppp... ..ppppp.. ..ppppp.. ..ppppp.. ..nnnnn.. ...nnn... ...nnn... ....n.... ....n....'],
  ['Butterfly', 'hard', '......... vv.....vv vvv.n.vvv vvvvnvvvv .vvvnvvv. ..vvnvv.. .vvvnvvv. .vvv.vvv. .........'],
  ['Whale', 'hard', ',,,,,,,,,, ,tt,tt,,,, ,,ttt,,,,, ,,,t,,,b,b ,bbbbb,bbb bbbbbbb,b, bwbbbbbbb, bbbbbbbbb, ,bbbbbbb,, ,,,,,,,,,,'],
  ['Cherries', 'medium', ',,,,,,gggg ,,,,,ggggg ,,,,gg,g,, ,,,gg,,g,, ,,gg,,,g,, ,rr,,,,rr, rrrr,,rrrr rrrr,,rrrr ,rr,,,,rr, ,,,,,,,,,,'],
  ['Rocket', 'medium', '....rr.... ...rrrr... ...rrrr... ...rwwr... ...rwwr... ...rrrr... ..rrrrrr.. .rrrrrrrr. .rr.yy.rr. ....yy....'],
  ['Spiral', 'hard', 'ttttttttt ,,,,,,,,t ttttttt,t t,,,,,t,t t,ttt,t,t t,t,,,t,t t,ttttt,t t,,,,,,,t ttttttttt'],
  ['Snowman', 'hard', '::::nnn:::: ::::nnn:::: :::nnnnn::: ::::www:::: ::::wwooo:: ::::www:::: :::wwwww::: ::wwwwwww:: ::wwwwwww:: ::wwwwwww:: :::wwwww:::'],
  ['Castle', 'hard', '.......... k.k....k.k kkk....kkk kkk....kkk kkkkkkkkkk kkkkkkkkkk kkkknnkkkk kkkknnkkkk kkkknnkkkk gggggggggg'],
  ['Ginger Cat', 'hard', 'o...o..... oo.oo..... ooooo..... ooooo...oo .ooo.....o .oooo....o .ooooo...o .oooooo..o .oooooo.oo .oooooooo.'],
];
