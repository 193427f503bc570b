S={'I':["####"],'O':["##","##"],'T':["###"," # "],'L':["#  ","###"]}
W,H=6,8
B=[[0]*W for _ in range(H)];n=0
rot=lambda p:[list(r) for r in zip(*p[::-1])]
cells=lambda p,x,y:[(x+i,y+j) for j,r in enumerate(p) for i,c in enumerate(r) if c]
fits=lambda p,x,y:all(0<=a<W and b<H and not B[b][a] for a,b in cells(p,x,y))
def drop(k,x,r=0):
 global B,n
 p=[[c=='#' for c in l] for l in S[k]];y=0
 for _ in[0]*r:p=rot(p)
 while fits(p,x,y+1):y+=1
 for a,b in cells(p,x,y):B[b][a]=ord(k)
 k=[r for r in B if 0 in r];c=H-len(k);n+=(0,1,3,5,8)[c]
 B=[[0]*W for _ in range(c)]+k
for m in"I00 O40 I00 T12 L41 L03".split():drop(m[0],int(m[1]),int(m[2]))
for r in B:print(''.join(c and chr(c)or'.'for c in r))
print(n,sum(map(any,B)),sum(sum(B,[]))%100,~n,-n//2,n>1 and"yes"or"no")
