--- !Passed
Pass:            loop-vectorize
Name:            Vectorized
DebugLoc:        { File: loops.c, Line: 4, Column: 3 }
Function:        scale
Args:
  - String:          'vectorized '
  - String:          ''
  - String:          'loop (vectorization width: '
  - VectorizationFactor: '4'
  - String:          ', interleaved count: '
  - InterleaveCount: '2'
  - String:          ')'
...
--- !AnalysisFPCommute
Pass:            loop-vectorize
Name:            CantReorderFPOps
DebugLoc:        { File: loops.c, Line: 9, Column: 39 }
Function:        total
Args:
  - String:          'loop not vectorized: cannot prove it is safe to reorder floating-point operations'
...
--- !Missed
Pass:            loop-vectorize
Name:            MissedDetails
DebugLoc:        { File: loops.c, Line: 9, Column: 3 }
Function:        total
Args:
  - String:          loop not vectorized
...
