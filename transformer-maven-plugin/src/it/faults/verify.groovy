def compiled = new File(basedir, 'target/classes/p/Step.class').getText('ISO-8859-1')
assert compiled.contains('evenstep/runtime/Lanes')

def log = new File(basedir, 'build.log').text
assert log.count('twins and their checks') == 1
assert log.contains('hardened with twins: passed')
